sharklab_library(runner sharklab_support)
target_link_libraries(sharklab_runner PRIVATE nlohmann_json::nlohmann_json)
target_sources(sharklab_runner PRIVATE process/helpers/process_tree.c)

# Never sanitized: a child's peak memory counts that of the process that started it.
add_executable(sharklab_supervisor process/helpers/supervisor.c process/helpers/process_tree.c)
target_compile_options(sharklab_supervisor PRIVATE ${SHARKLAB_WARNINGS})
target_compile_definitions(sharklab_supervisor PRIVATE _GNU_SOURCE)
target_link_options(sharklab_supervisor PRIVATE -s)

# The parser of C and C++.
if(SHARKLAB_LIBCLANG)
  file(GLOB clang_parser_sources CONFIGURE_DEPENDS parse/helpers/clang_*.cpp)
  add_executable(sharklab_clang_parser ${clang_parser_sources})
  sharklab_compile_in_batches(sharklab_clang_parser)
  target_compile_options(sharklab_clang_parser PRIVATE ${SHARKLAB_WARNINGS} -Og)
  target_include_directories(sharklab_clang_parser SYSTEM PRIVATE ${SHARKLAB_LIBCLANG_HEADERS})
  target_link_libraries(sharklab_clang_parser PRIVATE ${SHARKLAB_LIBCLANG})
  # conda-forge's linker does not see the system's libraries, which libclang needs.
  target_link_options(sharklab_clang_parser PRIVATE -s -Wl,--allow-shlib-undefined)
  sharklab_embed(sharklab_runner clangParserProgram sharklab_clang_parser)
else()
  file(CONFIGURE OUTPUT no_clang_parser CONTENT "")
  sharklab_embed(sharklab_runner clangParserProgram ${CMAKE_CURRENT_BINARY_DIR}/no_clang_parser)
endif()
list(JOIN SHARKLAB_LIBCLANG_PACKAGES " " libclang_packages)
set_source_files_properties(parse/parse.cpp PROPERTIES
  COMPILE_DEFINITIONS "SHARKLAB_LIBCLANG_PACKAGES=\"${libclang_packages}\"")

# Linked into users' programs at run time. Compiled here only to check them.
add_library(sharklab_linked_in OBJECT warm/helpers/fork_server.c draws/helpers/sharklab_draws.c)
target_compile_options(sharklab_linked_in PRIVATE ${SHARKLAB_WARNINGS})

sharklab_embed_sources(sharklab_runner tracer trace/helpers/*.java trace/helpers/*.py)
sharklab_embed_sources(sharklab_runner driver call/helpers/*.hpp call/helpers/*.java call/helpers/*.js call/helpers/*.py)
sharklab_embed_sources(sharklab_runner parser parse/helpers/*.java parse/helpers/*.py)

sharklab_embed(sharklab_runner supervisorProgram sharklab_supervisor)
sharklab_embed(sharklab_runner forkServerC warm/helpers/fork_server.c)
sharklab_embed(sharklab_runner snapshotC warm/helpers/sharklab_snapshot.h)
sharklab_embed(sharklab_runner forkServerPython warm/helpers/fork_server.py)
sharklab_embed(sharklab_runner statelessPython warm/helpers/sharklab_stateless.py)
sharklab_embed(sharklab_runner drawRecorderPython draws/helpers/sharklab_draws.py)
sharklab_embed(sharklab_runner drawRecorderC draws/helpers/sharklab_draws.c)
sharklab_embed(sharklab_runner drawHookCpp draws/helpers/hook.hpp)
sharklab_embed(sharklab_runner asmJar ${SHARKLAB_ASM_JAR})
sharklab_embed(sharklab_runner programClassesJava warm/helpers/ProgramClasses.java)
sharklab_embed(sharklab_runner warmRunnerJava warm/helpers/WarmRunner.java)
sharklab_embed(sharklab_runner classFileJava warm/helpers/ClassFile.java)

# Linked into traced programs. It is built beforehand, so that it is optimized and costs them no time, and
# without the options that would tie it to this compiler.
file(GLOB native_tracer_sources CONFIGURE_DEPENDS trace/helpers/native_*.c)
add_library(sharklab_native_tracer STATIC ${native_tracer_sources})
target_compile_options(sharklab_native_tracer PRIVATE ${SHARKLAB_WARNINGS} -O2 -g0 -fno-lto -U_FORTIFY_SOURCE)
target_compile_definitions(sharklab_native_tracer PRIVATE _GNU_SOURCE)
sharklab_embed(sharklab_runner nativeTracerLibrary sharklab_native_tracer)
target_link_libraries(sharklab_runner PRIVATE ${SHARKLAB_LIBDW} nlohmann_json::nlohmann_json)
