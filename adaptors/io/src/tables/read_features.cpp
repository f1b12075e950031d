// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/tables/feature_blocks.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/text_blocks.hpp>

namespace bgl_wcgcn::io {

std::variant<feature_table, compact_matrix> read_features(const std::filesystem::path& path,
                                                          const vertex_ids& vertices,
                                                          const feature_choice& choice,
                                                          const read_options& options)
{
    if (extension_of(path) == "npy")
        return adopt_npy(read_binary_file(path, options.threads), options);
    if (extension_of(path) == "mtx")
        return read_matrix_market(path, options);

    const auto [file, is_whole] = detail::read_first_block(path, options.encoding, options.threads);
    if (is_matrix_market(file))
        return is_whole ? parse_matrix_market(file, options) : read_matrix_market(path, options);
    if (choice.encoding != nullptr && is_matrix(*choice.encoding))
        file.fail("what is loaded was learned from a matrix of features; give one here too");
    return is_whole ? parse_feature_table(file, vertices, choice, options)
                    : detail::parse_feature_blocks(file, path, vertices, choice, options);
}

} // namespace bgl_wcgcn::io
