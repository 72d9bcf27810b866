# The compiler options that all code shares, and the functions that each folder's CMakeLists.txt calls.

set(SHARKLAB_WARNINGS -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${SHARKLAB_WERROR}>:-Werror>)

add_library(sharklab_options INTERFACE)
target_include_directories(sharklab_options INTERFACE ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
target_include_directories(sharklab_options SYSTEM INTERFACE ${SHARKLAB_LINKED_HEADERS})
# g++ 12 reports faults that are not there inside std::string (GCC bug 105329) and rc::Maybe, and a designated
# initializer leaves members at their defaults on purpose.
target_compile_options(sharklab_options INTERFACE
  ${SHARKLAB_WARNINGS} -Wno-missing-field-initializers "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
target_link_libraries(sharklab_options INTERFACE fmt::fmt Threads::Threads)
if(SHARKLAB_SANITIZERS)
  target_compile_options(sharklab_options INTERFACE
    -fsanitize=${SHARKLAB_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_compile_definitions(sharklab_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(sharklab_options INTERFACE -fsanitize=${SHARKLAB_SANITIZERS})
endif()

# Most of a file's compile time goes on library headers and their templates, which a batch shares.
# -DCMAKE_UNITY_BUILD=OFF gives quicker rebuilds.
function(sharklab_compile_in_batches target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
  endif()
endfunction()

# sharklab_library(NAME DEPENDENCY...): the target sharklab_NAME, from every .cpp file in this folder but main.cpp
# and those in helpers/, which are programs of their own.
function(sharklab_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|helpers/[^/]*)\\.cpp$")
  add_library(sharklab_${name} STATIC ${sources})
  target_link_libraries(sharklab_${name} PUBLIC sharklab_options ${ARGN})
  sharklab_compile_in_batches(sharklab_${name})
endfunction()

# sharklab_optimize_lightly(TARGET FILE...): in a release, compiles these sources of TARGET with -Og.
# They become a library of their own, since a file with options of its own is left out of every batch.
function(sharklab_optimize_lightly target)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  list(REMOVE_ITEM sources ${ARGN})
  set_property(TARGET ${target} PROPERTY SOURCES ${sources})
  set(part ${target}_light)
  add_library(${part} OBJECT ${ARGN})
  get_target_property(libraries ${target} LINK_LIBRARIES)
  target_link_libraries(${part} PRIVATE ${libraries})
  target_compile_options(${part} PRIVATE -Og)
  sharklab_compile_in_batches(${part})
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${part}>)
endfunction()

# sharklab_embed(TARGET FUNCTION FILE): puts the bytes of FILE (a path, or an executable target) into TARGET.
# "embedded/FUNCTION.hpp" then declares `std::string_view sharklab::embedded::FUNCTION()`.
function(sharklab_embed target function file)
  if(TARGET ${file})
    set(path $<TARGET_FILE:${file}>)
  else()
    get_filename_component(file ${file} ABSOLUTE)
    set(path ${file})
  endif()
  set(stem ${PROJECT_BINARY_DIR}/generated/embedded/${function})
  file(CONFIGURE OUTPUT ${stem}.hpp CONTENT
    "#pragma once\n#include <string_view>\nnamespace sharklab::embedded {\nstd::string_view ${function}();\n}\n")
  add_custom_command(
    OUTPUT ${stem}.cpp
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DINPUT=${path} -DOUTPUT=${stem}.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.cpp)
  set_source_files_properties(${stem}.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# sharklab_embed_sources(TARGET KIND PATTERN...): embedded::KINDSources() gives each such file's name and text.
function(sharklab_embed_sources target kind)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  foreach(source ${sources})
    get_filename_component(name ${source} NAME)
    string(MAKE_C_IDENTIFIER ${kind}_${name} function)
    sharklab_embed(${target} ${function} ${source})
    string(APPEND includes "#include \"embedded/${function}.hpp\"\n")
    string(APPEND entries "{\"${name}\", ${function}()},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${kind}Sources.hpp CONTENT "#pragma once
#include <map>
${includes}namespace sharklab::embedded {
inline std::map<std::string_view, std::string_view> ${kind}Sources() { return {\n${entries}}; }
}
")
endfunction()
