/*
 * The core is compiled as one unit, which lets the compiler fold a tick into a few functions and
 * lets libcoyote export nothing without the cy_ prefix. These marks say who may use a name.
 *
 * Other layers include coyote.h and the headers beside this one. Those in the folders below it
 * are private.
 */
#ifndef CORE_LINKAGE_H
#define CORE_LINKAGE_H

/* A function for the core and the game's other layers, but not for a host game. */
#ifdef CORE_HIDE_INTERNALS
#define CORE_API static
#else
#define CORE_API
#endif

/* A function or constant for the core alone. CORE_EXTERN declares a constant of another file. */
#ifdef CORE_ONE_UNIT
#define CORE_INTERNAL static
#define CORE_EXTERN static
#else
#define CORE_INTERNAL
#define CORE_EXTERN extern
#endif

/*
 * On a struct's member: using it outside the core is a warning, and so fails CI. An inline function
 * in one of the core's headers may use it between the two marks below. Clang counts `= {0}` as a
 * use of the first member, so do not begin a struct with a cy_state.
 */
#if defined(__GNUC__) && !defined(CORE_SOURCE)
#define CORE_PRIVATE __attribute__((deprecated("private to the core: use its functions")))
#define CORE_PRIVATE_BEGIN                                                                         \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wdeprecated-declarations\"")
#define CORE_PRIVATE_END _Pragma("GCC diagnostic pop")
#else
#define CORE_PRIVATE
#define CORE_PRIVATE_BEGIN
#define CORE_PRIVATE_END
#endif

/* Keeps a function that few ticks need out of its caller, so that the usual path stays short. */
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

/* The same for one that only a debug view needs: the caller is compiled as if it were never called.
 */
#ifdef __GNUC__
#define COLD __attribute__((noinline, cold))
#else
#define COLD
#endif

#endif
