/* The library that a gateway embeds. It picks the split, reports to consoles and obeys their commands. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct splitscope_gateway;

/* Only `profile` is needed. What is left zero takes its default. */
struct splitscope_config {
    /* The path of a JSON profile. */
    const char* profile;
    /* Where to report: tcp://, tls://, mqtt:// or mqtts://. Default tcp://127.0.0.1:7460. */
    const char* url;
    /* The gateway's folder from `splitctl credentials`, for tls:// and mqtts://. */
    const char* credentials;
    /* Default: the name in the credentials, or else the host's name. */
    const char* name;
    /* Default "adaptive". */
    const char* policy;
    /* Such as "deadline_ms=200 keep_input_local=1 keep_local=conv1 keep_local=conv2". */
    const char* settings;
    /* For the spool and for what commands have changed. Default ~/.local/state/splitscope/NAME. */
    const char* state_folder;
    /* Default 64 MiB, which holds about 18 hours at 30 frames a second. */
    size_t spool_bytes;
    /* Not zero if the figures reported are made up, so that consoles say so. */
    int simulated;
};

/* Starts one background thread. Returns NULL on failure, which does not include a console being out of reach. */
struct splitscope_gateway* splitscope_open(const struct splitscope_config* config);

/* Why this thread's last splitscope_open failed. */
const char* splitscope_error(void);

/* Waits up to two seconds to deliver what is left, which otherwise stays in the spool. No other call may be running. */
void splitscope_close(struct splitscope_gateway* gateway);

/* The calls below are for the inference path. Any thread may make them. They never wait or allocate.
 * Give a negative number or NaN for a figure that you do not have. */

/* A measurement of the uplink; without `mbps`, one that failed. */
void splitscope_link(struct splitscope_gateway* gateway, double mbps, double rtt_ms);

/* How many layers the next frame should run on the gateway. */
int splitscope_split(struct splitscope_gateway* gateway);

/* A frame has just been answered. `total_ms` counts from its arrival, and defaults to the sum of the parts. */
void splitscope_frame(struct splitscope_gateway* gateway, int split, double edge_ms, double transfer_ms,
                      double cloud_ms, double total_ms);

/* Optional. Ask as an upload starts and about every 20 ms until its answer comes. Once this is not zero, run the rest
 * of the model here too, and take the first answer. If it is never asked, the policy plans without this way out. */
int splitscope_should_resume(struct splitscope_gateway* gateway, int split, double elapsed_ms,
                             double acknowledged_bytes, double total_bytes);

/* In place of splitscope_frame, where the edge resumed and answered first. `edge_ms` covers both of its parts, and
 * `waited_ms` lies between them. If the cloud still won, call splitscope_frame with the first part alone. */
void splitscope_resumed_frame(struct splitscope_gateway* gateway, int split, double edge_ms, double waited_ms,
                              double sent_bytes, double total_ms);

/* A frame got no answer. */
void splitscope_dropped(struct splitscope_gateway* gateway);

/* One frame's time in each layer: the first `split` on the edge, the rest in the cloud. Every few seconds is enough. */
void splitscope_layers(struct splitscope_gateway* gateway, int split, const double* layer_ms, size_t layers);

#ifdef __cplusplus
}
#endif
