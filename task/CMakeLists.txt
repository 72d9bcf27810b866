sharklab_library(task sharklab_generators sharklab_runner)
target_link_libraries(sharklab_task PRIVATE ${SHARKLAB_YAML_CPP} tomlplusplus::tomlplusplus)
