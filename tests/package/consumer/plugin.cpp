// SPDX-License-Identifier: BSL-1.0

// A user's shared library, whose Armadillo settings are not the engine's, and which uses Armadillo
// for work of its own.

#define ARMA_32BIT_WORD

#ifdef ARMA_DONT_USE_WRAPPER
#error "The package sets a macro on its users"
#endif

#include <bgl_wcgcn/adaptors/armadillo.hpp>
#include <bgl_wcgcn/algorithms/gcn_partition.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <random>

bool plugin_works()
{
    const arma::sp_mat twice = 2 * arma::speye(40, 40);
    const arma::vec halves = arma::spsolve(twice, arma::vec(40, arma::fill::ones));

    arma::fmat x(40, 2, arma::fill::zeros);
    x.col(0).head(20).ones();
    x.col(1).tail(20).ones();
    x = x * (x.t() * x);
    const boost::adjacency_list<> g(40);
    std::vector<int> community(40);
    bgl_wcgcn::gcn_partition(bgl_wcgcn::attributed(g).features(bgl_wcgcn::vertex_per_row(x)),
                             std::map<int, int>{{0, 7}, {39, 8}}, community.data(),
                             std::mt19937(1));
    return halves[0] == 0.5 && community[19] == 7 && community[20] == 8;
}
