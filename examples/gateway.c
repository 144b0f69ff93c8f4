/* A gateway in ten lines, around a stand-in for your own inference code.
 *
 *   splitscope-example PROFILE [URL] [FRAMES] [CREDENTIALS]
 */
#include <math.h>
#include <splitscope.h>
#include <stdio.h>
#include <stdlib.h>
#include <threads.h>

struct Timing {
    double edgeMs, transferMs, cloudMs;
};

/* Replace this with a measurement of your uplink. */
static double measureUplinkMbps(long frame) {
    return 20 + 19 * cos((double)frame / 100);
}

/* Replace this with code that runs `split` layers here and the rest in the cloud. */
static struct Timing infer(int split, double mbps) {
    thrd_sleep(&(struct timespec){.tv_nsec = 33000000}, NULL);
    const double noise = 0.9 + 0.2 * rand() / RAND_MAX;
    return (struct Timing){2.0 * split * noise, 200 / mbps / noise, 3 * noise * noise};
}

int main(int argc, char** argv) {
    const struct splitscope_config config = {
        .profile = argv[1], .url = argc > 2 ? argv[2] : NULL, .credentials = argc > 4 ? argv[4] : NULL, .simulated = 1};
    struct splitscope_gateway* gateway = splitscope_open(&config);
    if (gateway == NULL) {
        fprintf(stderr, "%s\n", splitscope_error());
        return 2;
    }
    const long frames = argc > 3 ? strtol(argv[3], NULL, 10) : 1800;
    for (long frame = 0; frame < frames; ++frame) {
        const double mbps = measureUplinkMbps(frame);
        if (frame % 30 == 0) {
            splitscope_link(gateway, mbps, 30);
        }
        const int split = splitscope_split(gateway);
        const struct Timing timing = infer(split, mbps);
        splitscope_frame(gateway, split, timing.edgeMs, timing.transferMs, timing.cloudMs, -1);
        printf("frame %ld ran %d layers here\n", frame, split);
        fflush(stdout);
    }
    splitscope_close(gateway);
    return 0;
}
