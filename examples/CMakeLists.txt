# A short program, and a test that it prints what the regular expression describes.
function(add_example name expected)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE bgl_wcgcn::bgl_wcgcn)
  target_compile_options(${name} PRIVATE -O0) # Quicker to build; the work is the engine's.
  add_test(NAME example_${name} COMMAND ${name})
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}"
                                                  FAIL_REGULAR_EXPRESSION "Sanitizer")
endfunction()

add_example(bare_graph "1 A .*2 A .*3 A .*4 B .*5 B .*6 B ")
add_example(bundled_features "Pizza: cookery.*Planets: astronomy.Scones: cookery.Untitled: unreached")
add_example(csr_armadillo "epoch 150.*0: 100 vertices.*1: 100 vertices.*2: 100 vertices")
add_example(no_labels "0 has 120.*1 has 80.*2 has 50.*blue has 80.*red has 120.*unnamed 0 has 50.*peak")
add_example(structure_centres "^0.35.2.85.2.66667.1.86667.0 1 2.$")
add_example(planted_leiden "^4 communities.*accuracy 1.*AMI 1")
add_example(tracking "Ada:0 .*Eve:1 .*Hal:2 .*Jo:2 .*Eve:0 .*merge of 2")
add_example(tomorrow "joins 2 .*3 neighbours in 2.*circle has 5[01] .*0 has 120.*2 has 51 members.0 events")
target_link_libraries(tomorrow PRIVATE bgl_wcgcn::io)

add_subdirectory(wcgcn)
