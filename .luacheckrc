std = "luajit+love"
exclude_files = { "examples/love/mien" }
