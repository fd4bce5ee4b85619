// The native half of GenieChat: a few calls of Genie's public C API.
//
// They are declared here and looked up by name, so that this builds without Qualcomm's headers. Text crosses JNI as
// bytes, because JNI's own strings are not UTF-8 for characters such as emoji.

#include <dlfcn.h>
#include <jni.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

using Handle = void*;
constexpr int kWholeSentence = 0;  // GENIE_DIALOG_SENTENCE_COMPLETE
constexpr int kAbort = 1;          // GENIE_DIALOG_ACTION_ABORT

// A desktop JVM has loaded GNU's C++ runtime. Genie must use its own, or its first exception ends the process.
#ifdef RTLD_DEEPBIND
constexpr int kLoading = RTLD_NOW | RTLD_DEEPBIND;
#else
constexpr int kLoading = RTLD_NOW;
#endif

void* library = nullptr;

// Returns Genie's status, which is negative for an error and positive for a warning.
template <typename... Arguments>
int32_t genie(const char* name, Arguments... arguments) {
  auto function = reinterpret_cast<int32_t (*)(Arguments...)>(dlsym(library, name));
  return function ? function(arguments...) : -1;
}

std::string text_of(JNIEnv* env, jbyteArray bytes) {
  std::string text(env->GetArrayLength(bytes), '\0');
  env->GetByteArrayRegion(bytes, 0, text.size(), reinterpret_cast<jbyte*>(text.data()));
  return text;
}

void fail(JNIEnv* env, const std::string& message) {
  env->ThrowNew(env->FindClass("java/io/IOException"), message.c_str());
}

struct Query {
  JNIEnv* env;
  jobject chat;
  jmethodID on_bytes;
  Handle dialog;
  bool stopped;
};

// Genie calls this on the thread that asked.
void on_piece(const char* piece, int, const void* data) {
  auto& query = *static_cast<Query*>(const_cast<void*>(data));
  if (query.stopped) return;
  const jsize length = piece ? std::strlen(piece) : 0;
  JNIEnv* env = query.env;
  if (jbyteArray bytes = env->NewByteArray(length)) {
    env->SetByteArrayRegion(bytes, 0, length, reinterpret_cast<const jbyte*>(piece));
    query.stopped = !env->CallBooleanMethod(query.chat, query.on_bytes, bytes);
    env->DeleteLocalRef(bytes);
  }
  query.stopped |= env->ExceptionCheck();
  if (query.stopped) genie("GenieDialog_signal", query.dialog, kAbort);
}

}  // namespace

extern "C" {

JNIEXPORT jlong JNICALL Java_zoo_example_GenieChat_open(JNIEnv* env, jclass, jbyteArray json, jbyteArray dsp_path) {
  if (dsp_path) setenv("ADSP_LIBRARY_PATH", text_of(env, dsp_path).c_str(), 1);
  if (!library && !(library = dlopen("libGenie.so", kLoading))) {
    fail(env, std::string("Genie cannot be loaded. Add Qualcomm's libraries to the app: ") + dlerror());
    return 0;
  }
  Handle config = nullptr, dialog = nullptr;
  int32_t status = genie("GenieDialogConfig_createFromJson", text_of(env, json).c_str(), &config);
  if (status == 0) {
    status = genie("GenieDialog_create", config, &dialog);
    genie("GenieDialogConfig_free", config);
  }
  if (status != 0) fail(env, "Genie cannot load the model (" + std::to_string(status) + "). `zoo explain` reads its log.");
  return reinterpret_cast<jlong>(dialog);
}

JNIEXPORT jint JNICALL Java_zoo_example_GenieChat_query(JNIEnv* env, jobject chat, jlong handle, jbyteArray prompt) {
  const auto dialog = reinterpret_cast<Handle>(handle);
  Query query{env, chat, env->GetMethodID(env->GetObjectClass(chat), "onBytes", "([B)Z"), dialog, false};
  if (const int32_t status = genie("GenieDialog_reset", dialog)) return status;
  return genie("GenieDialog_query", dialog, text_of(env, prompt).c_str(), kWholeSentence, &on_piece, &query);
}

JNIEXPORT void JNICALL Java_zoo_example_GenieChat_free(JNIEnv*, jclass, jlong handle) {
  genie("GenieDialog_free", reinterpret_cast<Handle>(handle));
}
}
