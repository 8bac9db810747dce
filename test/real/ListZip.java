import java.io.*;
import java.security.*;
import java.util.HexFormat;
import java.util.zip.*;

/** Prints the SHA-256 and the name of each entry. It reads from the front, and checks each CRC. */
class ListZip {
  public static void main(String[] args) throws Exception {
    var out = new PrintStream(new BufferedOutputStream(System.out), false, "UTF-8");
    var zip = new ZipInputStream(new BufferedInputStream(new FileInputStream(args[0])));
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      var digest = MessageDigest.getInstance("SHA-256");
      zip.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      out.println(HexFormat.of().formatHex(digest.digest()) + " " + entry.getName());
    }
    out.flush();
  }
}
