// SPDX-License-Identifier: BSL-1.0

#include <bgl_wcgcn/detail/agreement.hpp>
#include <bgl_wcgcn/src/graph/partitions.hpp>
#include <bgl_wcgcn/src/metrics/contingency.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace bgl_wcgcn::detail {
namespace {

contingency_table table_with_singletons(const partition_pair& pair)
{
    std::vector<community_id> found = pair.found;
    auto next = static_cast<community_id>(community_sizes(found).size());
    for (community_id& community : found)
        if (community == none)
            community = next++;
    return contingency(found, pair.truth);
}

/// Equal partitions score 1, which also settles every case where a formula reads 0 / 0.
bool same_up_to_names(const contingency_table& table)
{
    return std::ranges::all_of(table.cells, [&](const pairing& cell) {
        return cell.gain == table.row_sizes[cell.row] &&
               cell.gain == table.column_sizes[cell.column];
    });
}

/// What an overlap of two communities, of `a` and `b` vertices in `n`, adds to mutual information.
double shared_information(double overlap, double a, double b, double n)
{
    return overlap > 0 ? overlap / n * std::log(n * overlap / (a * b)) : 0;
}

double mutual_information(const contingency_table& table, double n)
{
    double sum = 0;
    for (const auto& [row, column, overlap] : table.cells)
        sum += shared_information(overlap, table.row_sizes[row], table.column_sizes[column], n);
    return std::max(sum, 0.0);
}

double mean_entropy(const contingency_table& table, double n)
{
    double sum = 0;
    for (const auto* sizes : {&table.row_sizes, &table.column_sizes})
        for (const double size : *sizes)
            sum += shared_information(size, size, size, n);
    return sum / 2;
}

/// The mean of `shared_information` over the hypergeometric law of the overlap. It walks out from
/// the mode by ratios of terms, which needs no factorials and stops where the tails vanish.
double expected_shared_information(double a, double b, double n)
{
    constexpr double negligible = 1e-18;
    const auto ratio = [=](double k) {
        return (a - k) * (b - k) / ((k + 1) * (n - a - b + k + 1));
    };
    const double mode = std::floor((a + 1) * (b + 1) / (n + 2));
    double mass = 0;
    double sum = 0;
    const auto add = [&](double k, double weight) {
        mass += weight;
        sum += weight * shared_information(k, a, b, n);
    };
    double weight = 1;
    double k = mode;
    while (weight > negligible) {
        add(k, weight);
        weight *= ratio(k++);
    }
    weight = 1;
    k = mode;
    while (weight > negligible && k > std::max(0.0, a + b - n)) {
        weight /= ratio(--k);
        add(k, weight);
    }
    return sum / mass;
}

/// Communities of one size share their terms, and there are at most sqrt(2 n) sizes.
double expected_mutual_information(const contingency_table& table, double n)
{
    const auto tally = [](const std::vector<double>& sizes) {
        std::map<double, double> counts;
        for (const double size : sizes)
            ++counts[size];
        return counts;
    };
    const auto column_counts = tally(table.column_sizes);
    double sum = 0;
    for (const auto& [a, rows] : tally(table.row_sizes))
        for (const auto& [b, columns] : column_counts)
            sum += rows * columns * expected_shared_information(a, b, n);
    return sum;
}

double pairs_among(double size)
{
    return size * (size - 1) / 2;
}

double pairs_within(const std::vector<double>& sizes)
{
    double sum = 0;
    for (const double size : sizes)
        sum += pairs_among(size);
    return sum;
}

} // namespace

partition_pair best_matched(partition_pair pair)
{
    const auto renamed = best_renaming(contingency(pair.found, pair.truth));
    for (community_id& community : pair.found)
        if (community != none)
            community = renamed[community];
    return pair;
}

double accuracy(const partition_pair& pair)
{
    double right = 0;
    for (std::size_t v = 0; v < pair.truth.size(); ++v)
        right += pair.found[v] == pair.truth[v] ? 1 : 0;
    return right / static_cast<double>(pair.truth.size());
}

double macro_f1(const partition_pair& pair)
{
    auto [cells, found, truth] = contingency(pair.found, pair.truth);
    found.resize(std::max(found.size(), truth.size()));
    truth.resize(found.size());
    double sum = 0;
    for (const auto& [row, column, overlap] : cells)
        if (row == column)
            sum += 2 * overlap / (found[row] + truth[row]);
    double names = 0;
    for (std::size_t name = 0; name < found.size(); ++name)
        names += found[name] + truth[name] > 0 ? 1 : 0;
    return sum / names;
}

double normalised_mutual_information(const partition_pair& pair)
{
    const contingency_table table = table_with_singletons(pair);
    const auto n = static_cast<double>(pair.truth.size());
    return same_up_to_names(table) ? 1 : mutual_information(table, n) / mean_entropy(table, n);
}

double adjusted_mutual_information(const partition_pair& pair)
{
    const contingency_table table = table_with_singletons(pair);
    if (same_up_to_names(table))
        return 1;
    const auto n = static_cast<double>(pair.truth.size());
    const double chance = expected_mutual_information(table, n);
    return (mutual_information(table, n) - chance) / (mean_entropy(table, n) - chance);
}

double adjusted_rand_index(const partition_pair& pair)
{
    const contingency_table table = table_with_singletons(pair);
    if (same_up_to_names(table))
        return 1;
    double in_both = 0;
    for (const pairing& cell : table.cells)
        in_both += pairs_among(cell.gain);
    const double in_found = pairs_within(table.row_sizes);
    const double in_truth = pairs_within(table.column_sizes);
    const double chance = in_found * in_truth / pairs_among(static_cast<double>(pair.truth.size()));
    return (in_both - chance) / ((in_found + in_truth) / 2 - chance);
}

} // namespace bgl_wcgcn::detail
