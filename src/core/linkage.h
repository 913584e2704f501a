/*
 * CORE marks a function that the core's files and the game share, but that is no part of
 * libcoyote's interface. The library is compiled as one unit with these made static, so that a
 * host game sees no symbol without the cy_ prefix.
 */
#ifndef CORE_LINKAGE_H
#define CORE_LINKAGE_H

#ifdef CORE_HIDE_INTERNALS
#define CORE static
#else
#define CORE
#endif

#endif
