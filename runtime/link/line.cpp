#include "runtime/link/line.hpp"

#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <deque>
#include <mutex>
#include <thread>

#include "runtime/link/system.hpp"

namespace spellbench::linking {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;

/// Sending by the clock spares the game's thread the system call that would wake this one.
constexpr auto sending_interval = 10ms;
constexpr auto accepting_interval = 50ms;
constexpr auto time_to_show_secret = 5s;
constexpr auto time_to_finish = 100ms;
constexpr std::size_t most_strangers = 16;
/// Besides the largest single write, which may be a whole World.
constexpr std::size_t most_unsent_bytes = std::size_t{16} << 20U;

/// Takes as long wherever they differ.
bool is_same_secret(const std::array<char, secret_length>& shown, std::string_view expected) {
    unsigned difference = 0;
    for (std::size_t i = 0; i < shown.size(); ++i) difference |= static_cast<unsigned char>(shown[i] ^ expected[i]);
    return difference == 0;
}

/// The sockets that asio makes itself can be inherited. Whether `socket` is now open.
template <class Socket>
bool adopt(Socket& socket, std::optional<std::uintptr_t> handle) {
    if (!handle) return false;
    std::error_code error;
    socket.assign(tcp::v4(), static_cast<typename Socket::native_handle_type>(*handle), error);
    if (error) close_socket(*handle);
    return !error;
}

struct Connection {
    explicit Connection(tcp::socket from) : socket(std::move(from)), deadline(socket.get_executor()) {}

    void close() {
        std::error_code ignored;
        socket.close(ignored);
        deadline.cancel();
    }

    tcp::socket socket;
    asio::steady_timer deadline;
    std::array<char, secret_length> shown{};
    std::array<char, 16384> chunk{};
    std::string received, sending;
};
using SharedConnection = std::shared_ptr<Connection>;

}  // namespace

class Line::Sockets {
public:
    Sockets(Secrets secrets, Handlers handlers) : secrets_(std::move(secrets)), handlers_(std::move(handlers)) {}

    void finish() {
        if (!thread_.joinable()) return;
        io_.stop();
        thread_.join();
        io_.restart();
        const auto give_up = std::chrono::steady_clock::now() + time_to_finish;
        for (flush(); peer_ && !peer_->sending.empty() && io_.run_one_until(give_up) != 0;) flush();
    }

    std::optional<std::uint16_t> listen() {
        if (!adopt(acceptor_, open_socket())) return std::nullopt;
        std::error_code error;
        acceptor_.non_blocking(true, error);
        if (!error) acceptor_.bind({asio::ip::address_v4::loopback(), 0}, error);
        if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
        const std::uint16_t port = error ? 0 : acceptor_.local_endpoint(error).port();
        if (error) return std::nullopt;
        accept_regularly();
        thread_ = std::thread([this] { serve(); });
        return port;
    }

    void connect(std::uint16_t port) {
        const auto game = std::make_shared<Connection>(tcp::socket(io_));
        // If that fails, so does connecting.
        adopt(game->socket, open_socket());
        game->socket.async_connect({asio::ip::address_v4::loopback(), port}, [this, game](std::error_code error) {
            if (!error) asio::write(game->socket, asio::buffer(secrets_.own), error);
            error ? handlers_.on_peer(PeerId::None) : await_secret(game);
        });
        thread_ = std::thread([this] { serve(); });
    }

    void send(PeerId peer, std::string_view messages) {
        const std::scoped_lock lock(mutex_);
        if (peer != peer_id_ || peer == PeerId::None || fell_behind_) return;
        largest_write_ = std::max(largest_write_, messages.size());
        fell_behind_ = unsent_.size() + messages.size() > most_unsent_bytes + largest_write_;
        if (!fell_behind_) unsent_ += messages;
    }

private:
    /// An exception that left this thread would end the program, and a large message can use up the memory.
    void serve() {
        while (!io_.stopped()) {
            try {
                io_.run();
            } catch (const std::exception&) {
                drop(peer_);
            }
        }
    }

    /// By the clock, because asio can wait for a caller on Windows only with sockets that child processes inherit.
    void accept_regularly() {
        tcp::socket socket(io_);
        const bool has_called = adopt(socket, accept_socket(acceptor_.native_handle()));
        next_accept_.expires_after(has_called ? 0ms : accepting_interval);
        next_accept_.async_wait([this](std::error_code) { accept_regularly(); });
        if (!has_called) return;
        std::erase_if(strangers_, [](const SharedConnection& stranger) { return !stranger->socket.is_open(); });
        if (strangers_.size() == most_strangers) {
            strangers_.front()->close();
            strangers_.pop_front();
        }
        await_secret(strangers_.emplace_back(std::make_shared<Connection>(std::move(socket))));
    }

    void await_secret(const SharedConnection& stranger) {
        stranger->deadline.expires_after(time_to_show_secret);
        stranger->deadline.async_wait([this, stranger](std::error_code cancelled) {
            if (!cancelled && stranger != peer_) stranger->close();
        });
        const auto judge = [this, stranger](std::error_code error, std::size_t) {
            if (!error && is_same_secret(stranger->shown, secrets_.expected)) return admit(stranger);
            stranger->close();
            if (!acceptor_.is_open()) handlers_.on_peer(PeerId::None);
        };
        asio::async_read(stranger->socket, asio::buffer(stranger->shown), judge);
    }

    void admit(const SharedConnection& stranger) {
        drop(peer_);
        std::erase(strangers_, stranger);
        peer_ = stranger;
        std::error_code ignored;
        peer_->socket.set_option(tcp::no_delay(true), ignored);
        const PeerId id{++peers_};
        begin_outbox(id);
        if (acceptor_.is_open()) send(id, secrets_.own);
        handlers_.on_peer(id);
        receive(peer_);
        flush_regularly(peer_);
    }

    void begin_outbox(PeerId id) {
        const std::scoped_lock lock(mutex_);
        peer_id_ = id;
        unsent_ = std::string();
        largest_write_ = 0;
        fell_behind_ = false;
    }

    void drop(const SharedConnection& connection) {
        if (!peer_ || connection != peer_) return;
        std::exchange(peer_, nullptr)->close();
        begin_outbox(PeerId::None);
        handlers_.on_peer(PeerId::None);
    }

    void receive(const SharedConnection& peer) {
        peer->socket.async_read_some(asio::buffer(peer->chunk), [this, peer](std::error_code error, std::size_t size) {
            if (error || peer != peer_) return drop(peer);
            peer->received.append(peer->chunk.data(), size);
            std::string_view rest = peer->received;
            while (const auto message = take_message(rest)) {
                if (!handlers_.on_message(*message)) return drop(peer);
            }
            if (begins_with_garbage(rest)) return drop(peer);
            peer->received.erase(0, peer->received.size() - rest.size());
            receive(peer);
        });
    }

    void flush_regularly(const SharedConnection& peer) {
        flush();
        peer->deadline.expires_after(sending_interval);
        peer->deadline.async_wait([this, peer](std::error_code) {
            if (peer == peer_) flush_regularly(peer);
        });
    }

    void flush() {
        const SharedConnection peer = peer_;
        if (!peer) return;
        std::unique_lock lock(mutex_);
        const bool fell_behind = fell_behind_, is_idle = peer->sending.empty();
        if (is_idle) peer->sending.swap(unsent_);
        lock.unlock();
        if (fell_behind) return drop(peer);
        if (!is_idle || peer->sending.empty()) return;
        asio::async_write(peer->socket, asio::buffer(peer->sending), [this, peer](std::error_code error, std::size_t) {
            peer->sending.clear();
            if (error) drop(peer);
        });
    }

    Secrets secrets_;
    Handlers handlers_;

    // Of the line's thread.
    asio::io_context io_;
    tcp::acceptor acceptor_{io_};
    asio::steady_timer next_accept_{io_};
    std::deque<SharedConnection> strangers_;
    SharedConnection peer_;
    std::uint64_t peers_ = 0;

    std::mutex mutex_;  ///< Of what follows. It is never held during a system call.
    PeerId peer_id_ = PeerId::None;
    std::string unsent_;
    std::size_t largest_write_ = 0;
    bool fell_behind_ = false;

    std::thread thread_;
};

Line::Line(Secrets secrets, Handlers handlers)
    : sockets_(std::make_unique<Sockets>(std::move(secrets), std::move(handlers))) {}

Line::~Line() { sockets_->finish(); }

std::optional<std::uint16_t> Line::listen() { return sockets_->listen(); }

void Line::connect(std::uint16_t port) { sockets_->connect(port); }

void Line::send(PeerId peer, std::string_view messages) { sockets_->send(peer, messages); }

}  // namespace spellbench::linking
