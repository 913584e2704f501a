# The toolchain file for building on Linux for 64-bit Windows. CMAKE_FIND_ROOT_PATH names the prefix
# of the libraries that tools/windows/libraries built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Without it, some DLLs would need libgcc_s_seh-1.dll beside them.
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static-libgcc)

# Nothing of the system that runs the build may be linked.
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_FIND_ROOT_PATH) # each trial reads this file again
set(ENV{PKG_CONFIG_PATH} "")
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_FIND_ROOT_PATH}/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
