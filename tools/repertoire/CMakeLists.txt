sobremesa_program(make_repertoire connect4_course CLI11::CLI11)
