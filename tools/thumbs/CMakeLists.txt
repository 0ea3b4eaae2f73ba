sobremesa_program(measure_thumbs generala_course CLI11::CLI11)
