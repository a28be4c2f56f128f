// Two processes that take turns, so that what they print has one order.
#pragma once

#include "../../Inputs/scenario.h"

#include <sys/socket.h>

class Channel {
public:
  explicit Channel(int socket) : socket(socket) {}

  template <class T> void send(const T &value) {
    NEED(write(socket, &value, sizeof value) != sizeof value);
  }
  template <class T> T receive() {
    T value{};
    NEED(read(socket, &value, sizeof value) != sizeof value);
    return value;
  }

  void passTurn() { send('.'); }
  void awaitTurn() { receive<char>(); }

  void sendFile(int file) {
    FileMessage message;
    std::memcpy(message.file(), &file, sizeof file);
    NEED(sendmsg(socket, &message.header, 0) != 1);
  }
  int receiveFile() {
    FileMessage message;
    int file = -1;
    NEED(recvmsg(socket, &message.header, 0) != 1);
    std::memcpy(&file, message.file(), sizeof file);
    return file;
  }

private:
  struct FileMessage {
    FileMessage() { *CMSG_FIRSTHDR(&header) = {CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS}; }
    void *file() { return CMSG_DATA(CMSG_FIRSTHDR(&header)); }

    char byte = 0;
    iovec data{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr header{nullptr, 0, &data, 1, control, sizeof control, 0};
  };

  int socket;
};

/// Runs `first` here and `second` in a child. CUDA must not be initialised yet.
template <class First, class Second> void runTogether(First first, Second second) {
  int ends[2];
  NEED(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends));
  bool inChild = fork() == 0;
  close(ends[!inChild]);
  Channel other(ends[inChild]);
  if (inChild) {
    alarm(SCENARIO_SECONDS);
    second(other);
    std::exit(0);
  }
  first(other);
  int status = 0;
  wait(&status);
  NEED(status);
}
