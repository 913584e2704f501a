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
 * On a struct's member: using it without CORE_SOURCE is an error, where the compiler can tell.
 * Clang counts `= {0}` as a use of the first member, so do not begin a struct with a cy_state.
 */
#if !defined(CORE_SOURCE) && defined(__has_attribute)
#if __has_attribute(unavailable)
#define CORE_PRIVATE __attribute__((unavailable("private to the core: use its functions")))
#endif
#endif
#ifndef CORE_PRIVATE
#define CORE_PRIVATE
#endif

/* Keeps a function that few ticks need out of its caller, so that the usual path stays short. */
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#else
#define NOINLINE
#endif

#endif
