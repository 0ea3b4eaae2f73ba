# Copies the public headers, and those that they include, from INPUT to OUTPUT. In the copies "base/random.hpp" becomes
# <sobremesa/base/random.hpp>, so that no header of another project can be taken for one of ours, or ours for theirs.
cmake_minimum_required(VERSION 3.22)

set(pending
    base/environment base/grade base/message base/progress base/random
    connect4/rules/bitboard connect4/rules/notation connect4/rules/position connect4/rules/size
    connect4/solver/limits connect4/solver/score connect4/solver/solver
    connect4/engine/analysis connect4/engine/engine
    connect4/review/coach connect4/review/idea
    connect4/review/puzzle connect4/review/reason connect4/review/review
    generala/rules/dice generala/rules/game generala/rules/row_names generala/rules/scoring generala/rules/sheet
    generala/solver/choice generala/solver/computer generala/solver/play generala/solver/points
    generala/rules/fitting generala/rules/rule_text generala/solver/multiplayer
    generala/solver/reachable generala/solver/table
    generala/review/puzzle generala/review/review generala/review/verdict)
list(TRANSFORM pending APPEND .hpp)
set(own_include "#include \"([^\"]+)\"")

file(REMOVE_RECURSE "${OUTPUT}")
while(pending)
    list(POP_FRONT pending header)
    if(EXISTS "${OUTPUT}/${header}")
        continue()
    endif()
    file(READ "${INPUT}/${header}" text)
    string(REGEX MATCHALL "${own_include}" included "${text}")
    list(TRANSFORM included REPLACE "${own_include}" "\\1")
    list(APPEND pending ${included})
    string(REGEX REPLACE "${own_include}" "#include <sobremesa/\\1>" text "${text}")
    file(WRITE "${OUTPUT}/${header}" "${text}")
endwhile()
