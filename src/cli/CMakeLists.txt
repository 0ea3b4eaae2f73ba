sobremesa_program(sobremesa arena console server CLI11::CLI11)
target_compile_definitions(sobremesa PRIVATE SOBREMESA_VERSION="${PROJECT_VERSION}")
