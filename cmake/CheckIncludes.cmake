# Fails if a file below FOLDER includes "layer/header.h" from a layer outside VISIBLE ("a|b").

file(GLOB_RECURSE sources ${FOLDER}/*.c ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"[^\"]*/")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${VISIBLE})/")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${source}: ${include} points the wrong way between layers")
    endforeach()
endforeach()
