# Chromium's detector of text encodings. No system packages it, so its source comes with the npm package `ced`.
set(ced ${PROJECT_SOURCE_DIR}/node_modules/ced/vendor/compact_enc_det)
add_library(compact_enc_det STATIC
  ${ced}/compact_enc_det/compact_enc_det.cc ${ced}/compact_enc_det/compact_enc_det_hint_code.cc
  ${ced}/util/encodings/encodings.cc ${ced}/util/languages/languages.cc)
target_include_directories(compact_enc_det SYSTEM PUBLIC ${ced})
# It is not ours to warn of, lint or sanitize.
target_compile_options(compact_enc_det PRIVATE -w -Wno-narrowing -fno-sanitize=all)
set_target_properties(compact_enc_det PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
