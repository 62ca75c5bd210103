#pragma once

namespace bowling::api {

// Differs from run to run.
unsigned fresh_seed();

}  // namespace bowling::api
