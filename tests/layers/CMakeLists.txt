add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_SOURCE_DIR})
set_tests_properties(layers PROPERTIES LABELS unsanitized)
