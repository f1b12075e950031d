// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/src/tables/row_batches.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>

#include <utility>

namespace bgl_wcgcn::io::detail {

void for_each_row_batch(table& rows, const std::filesystem::path& path,
                        const std::function<void(std::span<const table_row>)>& visit)
{
    constexpr std::size_t cells_in_batch = 1 << 15;
    std::vector<table_row> batch(1 + cells_in_batch / (rows.width() + 8));
    const auto take_rows = [&](std::string_view rest, std::size_t spared) {
        while (rest.size() > spared) {
            std::size_t count = 0;
            while (count < batch.size() && rest.size() > spared &&
                   rows.take_row(rest, batch[count]))
                ++count;
            visit(std::span(batch).first(count));
        }
        return rest.data();
    };
    if (path.empty()) {
        take_rows(rows.body(), 0);
        return;
    }

    const input_file& start = rows.file();
    input_file held{start.name, {}};
    rows.report_in(held);
    auto taken = static_cast<std::size_t>(rows.body().data() - start.bytes.data());
    for_each_text_block(path, "UTF-8", [&](const input_file& block) {
        held.bytes += block.bytes;
        // A block may end inside a quoted cell, so its last rows wait for the next one.
        const char* const next = take_rows(
            std::string_view(held.bytes).substr(std::exchange(taken, 0)), bytes_in_block / 2);
        held.lines_before = held.line_of(next) - 1;
        held.bytes.erase(0, static_cast<std::size_t>(next - held.bytes.data()));
        return true;
    });
    take_rows(held.bytes, 0);
    rows.report_in(start);
}

} // namespace bgl_wcgcn::io::detail
