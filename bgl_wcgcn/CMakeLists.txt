find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Armadillo 11 REQUIRED)
find_package(hwy 1.0 CONFIG REQUIRED)
set(BLA_VENDOR OpenBLAS)
find_package(LAPACK REQUIRED)
find_package(Threads REQUIRED)

add_library(bgl_wcgcn
  autoencoder/batch.cpp
  autoencoder/input.cpp
  autoencoder/losses.cpp
  autoencoder/model.cpp
  autoencoder/partition.cpp
  automatic/automatic.cpp
  automatic/calibration.cpp
  automatic/classifier.cpp
  automatic/discover.cpp
  automatic/evidence.cpp
  automatic/poisson.cpp
  automatic/self_training.cpp
  automatic/suggest.cpp
  automatic/unexplained.cpp
  centres/centrality.cpp
  centres/decision_graph.cpp
  centres/describe.cpp
  centres/importance.cpp
  clustering/crumbs.cpp
  clustering/k_means.cpp
  clustering/natural_scale.cpp
  clustering/nearest_neighbours.cpp
  conclude.cpp
  core/errors.cpp
  core/float_mode.cpp
  core/graph_rules.cpp
  core/memberships.cpp
  core/memory.cpp
  core/order.cpp
  core/parallel.cpp
  core/snapshot.cpp
  core/team.cpp
  core/unreached.cpp
  core/weights.cpp
  embedding/coupling.cpp
  embedding/feature_axes.cpp
  embedding/feature_scaler.cpp
  embedding/spectrum.cpp
  embedding/view_edges.cpp
  embedding/view_features.cpp
  embedding/views.cpp
  engine.cpp
  gcn/encoder.cpp
  gcn/parameter.cpp
  gcn/receptive_field.cpp
  gcn/trainer.cpp
  leiden/leiden.cpp
  leiden/level.cpp
  leiden/partitions.cpp
  leiden/regions.cpp
  leiden/starting_regions.cpp
  linalg/axes.cpp
  linalg/kernels.cpp
  linalg/matrix.cpp
  linalg/propagator.cpp
  linalg/random_walk.cpp
  linalg/sparse.cpp
  make_result.cpp
  metrics/agreement.cpp
  metrics/assignment.cpp
  metrics/contingency.cpp
  metrics/modularity.cpp
  options.cpp
  paper/wc_gcn.cpp
  planted/planted_graph.cpp
  planted/planted_sequence.cpp
  planted/sampling.cpp
  preflight.cpp
  tracker_options.cpp
  tracking/consensus.cpp
  tracking/detector.cpp
  tracking/forecast.cpp
  tracking/fusion.cpp
  tracking/history.cpp
  tracking/lineage.cpp
  tracking/tracker.cpp
  vertex_numbering.cpp
)
add_library(bgl_wcgcn::bgl_wcgcn ALIAS bgl_wcgcn)
set_source_files_properties(linalg/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

target_compile_features(bgl_wcgcn PUBLIC cxx_std_20)
target_include_directories(bgl_wcgcn PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
target_include_directories(bgl_wcgcn SYSTEM PUBLIC $<BUILD_INTERFACE:${ARMADILLO_INCLUDE_DIRS}>)

# Public, because Armadillo's templates must read the same in the engine and in its callers.
target_compile_definitions(bgl_wcgcn PUBLIC ARMA_DONT_USE_WRAPPER ARMA_DONT_USE_OPENMP)
target_link_libraries(bgl_wcgcn PUBLIC Boost::headers LAPACK::LAPACK PRIVATE hwy::hwy Threads::Threads)
