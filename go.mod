module dari

go 1.26.0
