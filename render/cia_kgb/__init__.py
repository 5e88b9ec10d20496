"""The words and pictures of Cold War: CIA vs KGB."""
