# Always compiled, so that it keeps in step with the readers; linked only by the preset `fuzz`.
add_library(fuzz_targets OBJECT readers.cpp stored.cpp)
target_link_libraries(fuzz_targets PUBLIC bgl_wcgcn::io)
target_compile_options(fuzz_targets PRIVATE -O0)

if(BGL_WCGCN_FUZZ)
  set(checks address,undefined -fno-sanitize-recover=all)
  foreach(target bgl_wcgcn_io fuzz_targets)
    target_compile_options(${target} PRIVATE -O1 -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,${checks})
  endforeach()
  target_compile_options(bgl_wcgcn_objects PRIVATE -D_GLIBCXX_ASSERTIONS -fsanitize=address)
  add_executable(fuzz_readers)
  target_link_libraries(fuzz_readers PRIVATE fuzz_targets -fsanitize=fuzzer,address,undefined)
endif()
