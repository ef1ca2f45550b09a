option(DEMINE_STRICT "Treat compiler warnings as errors" OFF)
set(DEMINE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *.cpp)
list(FILTER kernels EXCLUDE REGEX "/core/(bindings|tests)/[^/]*$")
if(DEMINE_SANITIZE STREQUAL thread)
  # The tests that start threads need no more, and the rest would only lengthen the build.
  list(FILTER kernels INCLUDE REGEX "/core/(board|count|search|system)/[^/]*$")
endif()
add_library(demine_core STATIC ${kernels})
target_include_directories(demine_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

find_package(Threads REQUIRED)
target_link_libraries(demine_core PUBLIC Threads::Threads)

# Fused multiply-adds would round differently between machines, and a seed must not.
if(MSVC)
  target_compile_options(demine_core PUBLIC /fp:precise /permissive- /utf-8 /bigobj
    $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
else()
  target_compile_options(demine_core PUBLIC -ffp-contract=off -Wall -Wextra)
endif()
# Hot loops join tests with & and | on purpose, to save a branch.
target_compile_options(demine_core PUBLIC $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-bitwise-instead-of-logical>)
if(MINGW)
  # GCC for Windows spills AVX registers to a stack that it has not aligned for them.
  target_compile_options(demine_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  target_link_options(demine_core PUBLIC -static)
endif()
if(DEMINE_STRICT)
  target_compile_options(demine_core PUBLIC $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(DEMINE_SANITIZE)
  target_compile_options(demine_core PUBLIC -fsanitize=${DEMINE_SANITIZE} -fno-sanitize-recover=all)
  target_link_options(demine_core PUBLIC -fsanitize=${DEMINE_SANITIZE})
endif()

# The search is compiled for each instruction set, and -O3 doubles that time for no gain in speed.
file(GLOB search_kernels search/kernel_*.cpp)
set_source_files_properties(${search_kernels} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# Most files take less time than their headers, so each folder's other files are compiled as one.
set_target_properties(demine_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
list(REMOVE_ITEM kernels ${search_kernels})
foreach(source ${kernels})
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(folder ${folder} NAME)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
endforeach()
