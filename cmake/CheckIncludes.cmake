# Fails if a file below FOLDER includes a header of a layer outside VISIBLE ("a|b"), a header that
# matches HIDDEN, or, unless it is one of base/os_*.c, a header of the operating system.

set(os_headers "^#include <(sys/|unistd|fcntl|dirent|pthread|strings|windows|io\\.h|direct)")

file(GLOB_RECURSE sources ${FOLDER}/*.c ${FOLDER}/*.h)
foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include ")
    foreach(include IN LISTS includes)
        if(include MATCHES "\"[^\"]*/" AND NOT include MATCHES "\"(${VISIBLE})/")
            message(SEND_ERROR "${source}: ${include} points the wrong way between layers")
        elseif(HIDDEN AND include MATCHES "\"(${HIDDEN})")
            message(SEND_ERROR "${source}: ${include} is hidden from this layer")
        elseif(include MATCHES "${os_headers}" AND NOT source MATCHES "/base/os_[a-z_]+\\.c$")
            message(SEND_ERROR "${source}: ${include} belongs behind base/os.h")
        endif()
    endforeach()
endforeach()
