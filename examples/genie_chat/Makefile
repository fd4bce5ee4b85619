# Builds the example for this computer. Android Studio builds it with CMakeLists.txt instead.
OUT ?= build
JAVA_HOME ?= $(realpath $(dir $(realpath $(shell command -v javac)))..)

all:
	mkdir -p "$(OUT)"
	javac -Werror -Xlint:all -encoding UTF-8 -d "$(OUT)" GenieChat.java Main.java
	$(CXX) -std=c++17 -Wall -Wextra -Werror -shared -fPIC -I"$(JAVA_HOME)/include" -I"$(JAVA_HOME)/include/linux" \
		genie_chat.cpp -ldl -o "$(OUT)/libgenie_chat.so"
