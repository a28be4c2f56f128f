# Only process.cpp calls LLVM. Its users link LLVM themselves, some statically and some as a shared
# library, so this target must not choose for them.
add_library(redscale_common STATIC fat_binary.cpp installed_gpus.cpp process.cpp)
target_include_directories(redscale_common PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(redscale_common SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
