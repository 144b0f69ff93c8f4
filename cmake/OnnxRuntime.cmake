# Defines OnnxRuntime::OnnxRuntime if it is installed, or under ONNXRUNTIME_ROOT. Its own CMake package names the wrong
# folder for the headers, so it is not used.
set(ONNXRUNTIME_ROOT "" CACHE PATH "Where ONNX Runtime 1.23 or later is, if the system does not have it")
find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_cxx_api.h HINTS ${ONNXRUNTIME_ROOT}/include
  PATH_SUFFIXES onnxruntime onnxruntime/core/session NO_CACHE)
find_library(ONNXRUNTIME_LIBRARY onnxruntime HINTS ${ONNXRUNTIME_ROOT}/lib NO_CACHE)
if(NOT SPLITSCOPE_AGENT OR NOT ONNXRUNTIME_INCLUDE_DIR OR NOT ONNXRUNTIME_LIBRARY)
  return()
endif()
file(STRINGS ${ONNXRUNTIME_INCLUDE_DIR}/onnxruntime_c_api.h version REGEX "^#define ORT_API_VERSION")
string(REGEX MATCH "[0-9]+" version "${version}")
if(version LESS 23)
  return()
endif()

add_library(OnnxRuntime::OnnxRuntime SHARED IMPORTED GLOBAL)
cmake_path(GET ONNXRUNTIME_LIBRARY PARENT_PATH folder)
# A conda build needs the newer libstdc++ that lies beside it.
set_target_properties(OnnxRuntime::OnnxRuntime PROPERTIES
  IMPORTED_LOCATION ${ONNXRUNTIME_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${ONNXRUNTIME_INCLUDE_DIR}
  INTERFACE_LINK_DIRECTORIES ${folder})
