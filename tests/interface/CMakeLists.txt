add_test_program(interface bgl_wcgcn
  ../support/samples.cpp
  ../adaptors/features.cpp
  ../adaptors/graph_types.cpp
  ../adaptors/graph_views.cpp
  ../adaptors/labels.cpp
  ../adaptors/weights.cpp
  ../algorithms/automatic.cpp
  ../algorithms/communities.cpp
  ../algorithms/decision_graph.cpp
  ../algorithms/gcn_partition.cpp
  ../algorithms/gcn_partition_errors.cpp
  ../algorithms/honesty.cpp
  ../algorithms/kinds.cpp
  ../algorithms/local_community.cpp
  ../algorithms/reproducibility.cpp
  ../algorithms/select_centres.cpp
  ../algorithms/slp_similarity.cpp
  ../algorithms/structural_centrality.cpp
  ../algorithms/stopping.cpp
  ../algorithms/suggest_labels.cpp
  ../algorithms/tomorrow.cpp
  ../algorithms/visitors.cpp
  archetypes.cpp
  misuse.cpp
  two_units.cpp
)
set_target_properties(test_interface PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(misuse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The compiler must refuse the misuse, and name the reason.
function(add_misuse_test misuse reason)
  string(TOUPPER MISUSE_${misuse} macro)
  add_test(NAME refuses_${misuse} COMMAND_EXPAND_LISTS
           COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${macro}
                   "-I$<JOIN:$<TARGET_PROPERTY:test_interface,INCLUDE_DIRECTORIES>,;-I>"
                   ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp)
  set_tests_properties(refuses_${misuse} PROPERTIES PASS_REGULAR_EXPRESSION "error.*${reason}"
                                                    LABELS unsanitized)
endfunction()

add_misuse_test(not_a_graph "network")
add_misuse_test(literal_labels "community_label")
add_misuse_test(read_only_map "refers_to_constants")
add_misuse_test(unindexed_set "setS vertices come in another order")
add_misuse_test(temporary_graph "deleted")
