// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/make_result.hpp>

namespace bgl_wcgcn::detail {

template partition_result<std::size_t, int> make_result(partition, vertex_numbering<std::size_t>,
                                                        const std::vector<int>&);
template partition_result<std::size_t, std::size_t>
make_result(partition, vertex_numbering<std::size_t>, const std::vector<std::size_t>&);
template partition_result<std::size_t, std::string>
make_result(partition, vertex_numbering<std::size_t>, const std::vector<std::string>&);

} // namespace bgl_wcgcn::detail
