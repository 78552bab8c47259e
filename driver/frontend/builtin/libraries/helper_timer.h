// The CUDA samples' stopwatch.
#pragma once

#include <ctime>
#include <sys/time.h>
#include <vector>

class StopWatchInterface {
public:
    virtual ~StopWatchInterface();
    void start(), stop(), reset();
    float getTime(), getAverageTime();
};
class StopWatchLinux : public StopWatchInterface {};

bool sdkCreateTimer(StopWatchInterface **), sdkDeleteTimer(StopWatchInterface **), sdkStartTimer(StopWatchInterface **),
    sdkStopTimer(StopWatchInterface **), sdkResetTimer(StopWatchInterface **);
float sdkGetTimerValue(StopWatchInterface **), sdkGetAverageTimerValue(StopWatchInterface **);
