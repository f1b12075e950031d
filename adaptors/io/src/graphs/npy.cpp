// SPDX-License-Identifier: BSL-1.0

// NumPy's .npy: a magic string, a Python dictionary that describes the array, and its bytes.

#include <bgl_wcgcn/adaptors/io/matrix.hpp>
#include <bgl_wcgcn/adaptors/io/src/text/numbers.hpp>

#include <boost/endian/conversion.hpp>

#include <array>
#include <bit>
#include <memory>
#include <optional>

namespace bgl_wcgcn::io {
namespace {

struct npy_array {
    char kind = 'f';
    std::size_t item_size = 0;
    bool big_endian = false;
    bool by_columns = false;
    std::size_t rows = 0;
    std::size_t columns = 1;
    std::string_view data;
};

std::uint64_t npy_word(std::string_view bytes, bool big_endian)
{
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        word = word << 8 | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    return word;
}

double from_half_precision(std::uint64_t word)
{
    const auto exponent = static_cast<int>(word >> 10 & 0x1f);
    const auto fraction = static_cast<double>(word & 0x3ff);
    const double size = exponent == 0x1f ? HUGE_VAL
                        : exponent == 0  ? std::ldexp(fraction, -24)
                                         : std::ldexp(fraction + 1024, exponent - 25);
    return word >> 15 != 0 ? -size : size;
}

double npy_value(const npy_array& array, std::size_t row, std::size_t column)
{
    const std::size_t item =
        array.by_columns ? column * array.rows + row : row * array.columns + column;
    const std::uint64_t word =
        npy_word(array.data.substr(item * array.item_size, array.item_size), array.big_endian);
    const std::size_t spare_bits = 64 - 8 * array.item_size;
    if (array.kind == 'i')
        return static_cast<double>(static_cast<std::int64_t>(word << spare_bits) >> spare_bits);
    if (array.kind != 'f')
        return static_cast<double>(word);
    if (array.item_size == 2)
        return from_half_precision(word);
    return array.item_size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(word))
                                : std::bit_cast<double>(word);
}

/// The text after `'key':`, up to the first of `ends`, without opening quotes or brackets.
std::string_view npy_field(std::string_view header, std::string_view key, std::string_view ends)
{
    const std::size_t found = header.find(key);
    header.remove_prefix(found == std::string_view::npos ? header.size() : found + key.size());
    header.remove_prefix(std::min(header.find_first_not_of("': ("), header.size()));
    return header.substr(0, header.find_first_of(ends));
}

npy_array parse_npy_header(const input_file& file)
{
    const std::string_view bytes = file.bytes;
    if (bytes.size() < 12 || !bytes.starts_with("\x93NUMPY"))
        file.fail("is not a NumPy array; write it with numpy.save");
    const std::size_t start = bytes[6] == 1 ? 10 : 12;
    const std::string_view header =
        bytes.substr(start, npy_word(bytes.substr(8, start - 8), false));

    npy_array array;
    array.data = bytes.substr(start + header.size());
    array.by_columns = npy_field(header, "'fortran_order'", ",}") == "True";
    const std::string_view type = npy_field(header, "'descr'", "'");
    if (type.size() != 3 ||
        std::string_view(" f2 f4 f8 i1 i2 i4 i8 u1 u2 u4 u8 b1 ")
                .find(' ' + std::string(type.substr(1)) + ' ') == std::string_view::npos)
        file.fail("holds values of type " + in_quotes(type) +
                  "; save real numbers, as with astype('float32')");
    array.big_endian = type[0] == '>';
    array.kind = type[1];
    array.item_size = static_cast<std::size_t>(type[2] - '0');

    std::string sizes(npy_field(header, "'shape'", ")"));
    std::erase(sizes, 'L'); // Python 2 marks its long integers so.
    const std::string_view shape = sizes;
    const std::size_t comma = std::min(shape.find(','), shape.size());
    const std::string_view second = trimmed(shape.substr(std::min(comma + 1, shape.size())));
    array.rows = to_number<std::size_t>(shape.substr(0, comma)).value_or(0);
    array.columns = second.empty() ? 1 : to_number<std::size_t>(second).value_or(0);
    if (array.rows == 0 || array.columns == 0)
        file.fail("has the shape " + in_quotes(shape) +
                  "; save a matrix with a row for each vertex");
    if (array.rows > limits::vertices || array.columns > limits::vertices ||
        array.data.size() % array.item_size != 0 ||
        array.rows * array.columns != array.data.size() / array.item_size)
        file.fail("the header promises the shape " + in_quotes(shape) + ", but the file holds " +
                  counted(array.data.size() / array.item_size, "value") +
                  "; copy or save it again");
    return array;
}

/// The array where it lies, if it has the machine's own form of that type.
template <class Real>
std::optional<dense_view<Real>> view_of(const npy_array& array)
{
    const void* const data = array.data.data();
    if (array.kind != 'f' || array.item_size != sizeof(Real) ||
        array.big_endian != (std::endian::native == std::endian::big) ||
        reinterpret_cast<std::uintptr_t>(data) % alignof(Real) != 0)
        return std::nullopt;
    return {{static_cast<const Real*>(data), array.rows, array.columns,
             array.by_columns ? 1 : array.columns, array.by_columns ? array.rows : 1}};
}

compact_matrix matrix_in(const input_file& file, const std::shared_ptr<const void>& owner,
                         unsigned threads)
{
    const npy_array array = parse_npy_header(file);
    std::optional<compact_matrix> shared;
    if (const auto floats = view_of<float>(array))
        shared = compact_matrix::of(*floats, owner, threads);
    else if (const auto doubles = view_of<double>(array))
        shared = compact_matrix::of(*doubles, owner, threads);
    if (shared)
        return *shared;

    sparse_matrix matrix{.columns = array.columns};
    for (std::size_t row = 0; row < array.rows; ++row, matrix.end_row()) {
        for (std::uint32_t column = 0; column < array.columns; ++column) {
            const double value = npy_value(array, row, column);
            if (!detail::fits_float(value))
                file.fail("the value at [" + std::to_string(row) + ", " + std::to_string(column) +
                          "] is not a finite number within 3.4e38; mend it, or give a vertex "
                          "without features a row of zeros");
            if (value != 0)
                matrix.append(column, static_cast<float>(value));
        }
    }
    return matrix;
}

} // namespace

sparse_matrix parse_npy(const input_file& file)
{
    return matrix_in(file, {}, 1).to_sparse();
}

compact_matrix adopt_npy(input_file file, const read_options& options)
{
    const auto kept = std::make_shared<const input_file>(std::move(file));
    return matrix_in(*kept, kept, options.threads);
}

void write_npy(output_file& file, std::size_t rows, std::size_t columns,
               const std::function<std::vector<float>(std::size_t)>& row)
{
    // Version 1.0, and a header of 118 bytes, so that the values start at a multiple of 64.
    std::string header("\x93NUMPY\x01\x00\x76\x00", 10);
    header += "{'descr': '<f4', 'fortran_order': False, 'shape': (" + std::to_string(rows) + ", " +
              std::to_string(columns) + "), }";
    header.resize(127, ' ');
    file.write(header + '\n');
    for (std::size_t i = 0; i < rows; ++i) {
        for (const float value : row(i)) {
            const auto bytes = std::bit_cast<std::array<char, 4>>(
                boost::endian::native_to_little(std::bit_cast<std::uint32_t>(value)));
            file.write({bytes.data(), bytes.size()});
        }
    }
}

} // namespace bgl_wcgcn::io
