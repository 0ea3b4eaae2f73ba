sobremesa_program(sobremesa console CLI11::CLI11)
target_compile_definitions(sobremesa PRIVATE SOBREMESA_VERSION="${PROJECT_VERSION}")
