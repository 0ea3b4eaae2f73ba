# Other projects can use the installed libraries: the example, and one that takes each public header and every target.
# shellcheck shell=bash
source tests/install/support.sh
unpack libsobremesa-dev

# Builds the project in the folder $1 against the unpacked package, with the options that follow.
build_project() {
    quietly cmake -S "$1" -B "$1/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/usr" \
        -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON "${@:2}"
    quietly cmake --build "$1/build" -j 1
}

# The two dice that are rolled again must both become threes, each with two tries: (11/36)^2 is 9.34%.
example=$scratch/usr/share/doc/sobremesa/examples/best_moves
build_project "$example"
output=$("$example/build/best_moves")
expect_equal "The example's output" "$output" "Conecta 4: column 3 wins in 2 moves
Generala: keeping 333 wins 9.34% of the time"
expect_within docs/library.md "$(cat docs/library.md)" "$output"

# Each row of the page's table has a target, its folder and its public headers.
consumer=$scratch/consumer
mkdir -p "$consumer/headers"
cp tests/install/consumer.cmake "$consumer/CMakeLists.txt"
targets=()
while read -r target folder headers; do
    targets+=("$target")
    for header in $headers; do
        echo "#include <sobremesa/$folder$header>" >"$consumer/headers/${folder//\//_}$header.cpp"
    done
done < <(grep '^| .sobremesa::' docs/library.md | cut -d '|' -f 2-4 | tr -d '`,|')
expect_equal "The page's list of targets" "$(printf '%s\n' "${targets[@]}" | sort)" \
    "$(sed -n 's/^add_library(\([^ ]*\) .*/\1/p' "$scratch"/usr/lib*/cmake/sobremesa/sobremesa-targets.cmake | sort)"
build_project "$consumer" -DTARGETS="$(IFS=';' && echo "${targets[*]}")"
quietly "$consumer/build/consumer"

expect_equal "The list of headers that the page's headers reach" \
    "$(ninja -C "$consumer/build" -t deps | grep -o "$scratch/usr/include/.*" | sort -u)" \
    "$(find "$scratch/usr/include" -type f | sort)"
