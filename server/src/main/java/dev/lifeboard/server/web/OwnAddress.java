package dev.lifeboard.server.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the address at which other devices can reach this machine. */
public final class OwnAddress {
  /** The usual names of interfaces that lead to containers, virtual machines and tunnels. */
  private static final String VIRTUAL = "(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|wg).*";

  private OwnAddress() {}

  /** Whether a server on this host listens on every interface. */
  public static boolean isEvery(String host) {
    return host.equals("0.0.0.0") || host.matches("\\[?[0:]+]?");
  }

  /** An IPv4 address, on a real interface if there is one; nothing if there is no network. */
  public static Optional<String> onNetwork() {
    try {
      List<NetworkInterface> up = new ArrayList<>();
      for (NetworkInterface each : NetworkInterface.networkInterfaces().toList()) {
        if (each.isUp() && !each.isLoopback()) {
          up.add(each);
        }
      }
      return up.stream()
          .sorted(
              Comparator.comparing(OwnAddress::isVirtual).thenComparing(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
          .map(InetAddress::getHostAddress)
          .findFirst();
    } catch (SocketException noInterfaces) {
      return Optional.empty();
    }
  }

  private static boolean isVirtual(NetworkInterface link) {
    return link.getName().matches(VIRTUAL)
        || String.valueOf(link.getDisplayName()).contains("Virtual");
  }
}
