/* Old form: include core/object_types.h instead. */
#include "core/object_types.h"
