sharklab_library(problems)
