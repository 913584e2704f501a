/* What the playtester has found of a level, as one byte of these bits for each cell. */
#ifndef ANALYSIS_PLAYTEST_MARKS_H
#define ANALYSIS_PLAYTEST_MARKS_H

typedef enum reach_mark {
    REACH_PASSED = 1,     /* the body's middle or feet have been in the cell */
    REACH_STOOD = 2,      /* the body has stood on it */
    REACH_TOUCHED = 4,    /* it is a coin or the foot of a checkpoint, and has been touched */
    REACH_WALLED_OFF = 8, /* it is one of those, and no free cells lead to it */
    REACH_TRAP = 16       /* it has been stood on in a trap */
} reach_mark;

#endif
