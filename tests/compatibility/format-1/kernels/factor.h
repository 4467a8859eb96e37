constexpr float kFactor = 0.5f;
