foreach(topic IN ITEMS
  errors
  features
  generate
  help
  limits
  output_files
  outputs
  partition
  people
  real_exports
  reproducibility
  scoring
  times
  tomorrow
  track
  tutorial
  unlabelled
  workplace
)
  add_test(NAME wcgcn_${topic} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${topic} $<TARGET_FILE:wcgcn>)
endforeach()

# AddressSanitizer reserves more address space than the cap allows; the other two add no new paths.
set_tests_properties(wcgcn_limits wcgcn_help wcgcn_tutorial PROPERTIES LABELS unsanitized)
set_tests_properties(wcgcn_workplace PROPERTIES SKIP_RETURN_CODE 77)
