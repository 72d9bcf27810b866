sharklab_library(runner sharklab_support)
target_link_libraries(sharklab_runner PRIVATE nlohmann_json::nlohmann_json)
target_sources(sharklab_runner PRIVATE process/helpers/process_tree.c)

# Never sanitized: a child's peak memory counts that of the process that started it.
add_executable(sharklab_supervisor process/helpers/supervisor.c process/helpers/process_tree.c)
target_compile_options(sharklab_supervisor PRIVATE ${SHARKLAB_WARNINGS})
target_compile_definitions(sharklab_supervisor PRIVATE _GNU_SOURCE)
target_link_options(sharklab_supervisor PRIVATE -s)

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
