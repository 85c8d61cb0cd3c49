/* Generated from bridge/manifest by `trtmatrix bridge generate`. Do not edit. */

/* One C interface to TensorRT 8, 10, 11 and RTX, and to the CUDA calls that inference needs.
 *
 * Start with trtb_open(). Functions return TRTB_STATUS_OK or a status that trtb_error_message() explains, and
 * give their results through pointers. Every build exports every function: one that its release lacks returns
 * TRTB_STATUS_UNSUPPORTED.
 *
 * Pass a handle that you own to trtb_release(), in any order: an object lives on while others depend on it.
 * A lent handle lasts as long as the object that lent it. Strings and arrays in results are lent too. */
#ifndef TRTBRIDGE_H
#define TRTBRIDGE_H

#include "trtbridge/core.h"
#include "trtbridge/builder.h"
#include "trtbridge/network.h"
#include "trtbridge/layers.h"
#include "trtbridge/control.h"
#include "trtbridge/attention.h"
#include "trtbridge/parser.h"
#include "trtbridge/runtime.h"
#include "trtbridge/context.h"
#include "trtbridge/plugins.h"
#include "trtbridge/callbacks.h"
#include "trtbridge/tactics.h"
#include "trtbridge/safety.h"
#include "trtbridge/cudart.h"
#include "trtbridge/driver.h"
#include "trtbridge/postprocess.h"
#include "trtbridge/letterbox.h"

#endif
