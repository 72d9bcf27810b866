sharklab_library(runner sharklab_problems)

# Never sanitized: a child's peak memory counts that of the process that started it.
add_executable(sharklab_supervisor helpers/supervisor.c helpers/process_tree.c)
target_compile_options(sharklab_supervisor PRIVATE ${SHARKLAB_WARNINGS})
target_compile_definitions(sharklab_supervisor PRIVATE _GNU_SOURCE)
target_link_options(sharklab_supervisor PRIVATE -s)

# Linked into users' programs at run time. Compiled here only to check it.
add_library(sharklab_fork_server OBJECT helpers/fork_server.c)
target_compile_options(sharklab_fork_server PRIVATE ${SHARKLAB_WARNINGS})

sharklab_embed(sharklab_runner supervisorProgram sharklab_supervisor)
sharklab_embed(sharklab_runner forkServerC helpers/fork_server.c)
sharklab_embed(sharklab_runner snapshotC helpers/sharklab_snapshot.h)
sharklab_embed(sharklab_runner forkServerPython helpers/fork_server.py)
sharklab_embed(sharklab_runner drawRecorderPython helpers/sharklab_draws.py)
sharklab_embed(sharklab_runner warmRunnerJava helpers/WarmRunner.java)
sharklab_embed(sharklab_runner classFileJava helpers/ClassFile.java)
