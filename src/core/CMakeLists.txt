option(COYOTE_UNITY "Compile the core as one unit (see linkage.h); off only to lint it" ON)

coyote_add_layer(core)
target_include_directories(coyote_core PUBLIC include)
if(COYOTE_UNITY)
    set_target_properties(coyote_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(coyote_core PRIVATE CORE_ONE_UNIT)
endif()
