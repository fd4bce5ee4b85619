cmake_minimum_required(VERSION 3.22)
project(genie_chat CXX)

add_library(genie_chat SHARED genie_chat.cpp)
target_compile_features(genie_chat PRIVATE cxx_std_17)
target_link_libraries(genie_chat PRIVATE ${CMAKE_DL_LIBS})
