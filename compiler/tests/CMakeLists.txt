# The program that compile-tests/pipeline drives. The shared libraries keep its link short.
add_executable(pipeline-test harness.cpp pipeline_test.cpp)
target_link_libraries(pipeline-test PRIVATE redscale_pipeline redscale_shared_clang Threads::Threads)
