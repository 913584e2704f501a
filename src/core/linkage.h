/*
 * The core is compiled as one unit, which lets the compiler fold a tick into a few functions and
 * lets libcoyote export nothing without the cy_ prefix. Two marks say who may call a function.
 */
#ifndef CORE_LINKAGE_H
#define CORE_LINKAGE_H

/* The core and the game's other layers, but not a host game. */
#ifdef CORE_HIDE_INTERNALS
#define CORE_API static
#else
#define CORE_API
#endif

/* The core alone. */
#ifdef CORE_ONE_UNIT
#define CORE_INTERNAL static
#else
#define CORE_INTERNAL
#endif

/* On a struct's member: using it outside the core is an error, where the compiler can tell. */
#if defined(CORE_ENFORCE_PRIVATE) && !defined(CORE_SOURCE) && defined(__has_attribute)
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
